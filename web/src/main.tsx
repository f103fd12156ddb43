import { render } from "preact";
import icon from "./icon.svg";
import "./styles/index.css";

render(<img src={icon} alt="Hexmarch" width={96} />, document.body);
