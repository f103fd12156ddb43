import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { download } from "../../../base/download";
import { t } from "../../../text/t";
import type { WithParts } from "../../commands/parts";
import { drawPicture } from "./picture";

export function SharePicture({
  parts,
}: WithParts<"colourOf" | "game" | "position" | "setup">): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [file, setFile] = useState<File>();
  useLayoutEffect(() => {
    const canvas = drawPicture(parts);
    frame.current?.replaceChildren(canvas);
    canvas.toBlob((blob) => blob && setFile(new File([blob], "hexmarch.png", { type: blob.type })));
  }, []);
  // Only phones and some desktops can hand a file to another program, and only over HTTPS.
  const shareable = file && navigator.canShare?.({ files: [file] });
  return (
    <>
      <div ref={frame} class="share-picture" role="img" aria-label={t("picture.label")} />
      <div class="row end">
        <button type="button" disabled={!file} onClick={() => file && download(file.name, file)}>
          {t("picture.save")}
        </button>
        {shareable && (
          // It is also refused when the player changes their mind.
          <button
            type="button"
            onClick={() => navigator.share({ files: [file] }).catch(() => undefined)}
          >
            {t("picture.send")}
          </button>
        )}
      </div>
    </>
  );
}
