import type { JSX } from "preact";

const paths = {
  add: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM12 8.5v7M8.5 12h7",
  battle: "M4 4l12 12M20 4L8 16M14 18l4-4M6 14l4 4M16 16l4 4M8 16l-4 4",
  bell: "M6 16v-5a6 6 0 0112 0v5l2 2H4zM10 21h4",
  beacon:
    "M12 10a2 2 0 100 4 2 2 0 000-4zM7.5 7.5a6.4 6.4 0 000 9M16.5 7.5a6.4 6.4 0 010 9M4.5 4.5a10.6 10.6 0 000 15M19.5 4.5a10.6 10.6 0 010 15",
  bridge: "M2 10h20M5 10v9M19 10v9M5 19a7 6 0 0114 0M5 10V6M12 10V6M19 10V6",
  check: "M5 12.5l4.5 4.5L19 7.5",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 2",
  close: "M6 6l12 12M18 6L6 18",
  crown: "M4 18L3 7l5 4 4-7 4 7 5-4-1 11zM4 21h16",
  down: "M6 9l6 6 6-6",
  expand: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5M4 4l5 5M20 4l-5 5M4 20l5-5M20 20l-5-5",
  filter: "M4 5h16l-6 8v6l-4-2v-4z",
  flag: "M6 21V4M6 5h12l-3 4 3 4H6",
  front: "M3 18c3-4 6 2 9-1s6 1 9-1M6 12V6M4 8l2-2 2 2M12 12V4M10 6l2-2 2 2M18 12V6M16 8l2-2 2 2",
  home: "M12 7a5 5 0 100 10 5 5 0 000-10zM12 2v5M12 17v5M2 12h5M17 12h5",
  link: "M10 14a4 4 0 006 0l3-3a4 4 0 00-6-6l-1 1M14 10a4 4 0 00-6 0l-3 3a4 4 0 006 6l1-1",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M6 12h12",
  more: "M5 11.5a.5.5 0 100 1 .5.5 0 000-1zM12 11.5a.5.5 0 100 1 .5.5 0 000-1zM19 11.5a.5.5 0 100 1 .5.5 0 000-1z",
  move: "M4 18C6 11 11 8 20 8M15 3l5 5-5 5",
  pause: "M8 5v14M16 5v14",
  pin: "M12 21s7-6 7-11a7 7 0 00-14 0c0 5 7 11 7 11zM12 9.5v1",
  play: "M8 5l11 7-11 7z",
  plus: "M6 12h12M12 6v12",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h2",
  scout: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 100 6 3 3 0 000-6z",
  send: "M21 12L4 4l3 8-3 8zM7 12h6",
  shield: "M12 3l8 3v6c0 4-3 7-8 9-5-2-8-5-8-9V6z",
  suggest: "M10 4l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 3v4M17 5h4",
  talk: "M4 5h16v11h-9l-4 4v-4H4z",
  truce: "M5 21V3M5 4c5-3 8 3 14 0v9c-6 3-9-3-14 0",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 010 10h-2",
  up: "M6 15l6-6 6 6",
  warning: "M12 4l9 16H3zM12 10v4M12 17v.1",
  weak: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM12 3l-2 7 4 3-2 8",
};

export type IconName = keyof typeof paths;

/** One of the icons above, or the path of another, on a square of 24. */
export type IconShape = IconName | { path: string };

export function Icon({ name }: { name: IconShape }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={typeof name === "string" ? paths[name] : name.path} />
    </svg>
  );
}

type ButtonProps = { icon: IconName; label: string } & JSX.IntrinsicElements["button"];

export function IconButton({ icon, label, ...button }: ButtonProps): JSX.Element {
  return (
    <button type="button" class="plain square" aria-label={label} {...button}>
      <Icon name={icon} />
    </button>
  );
}

/** A framed `IconButton`, which also shows its label as a tip. */
export function ToolButton(props: ButtonProps): JSX.Element {
  return <IconButton class="square" title={props.label} {...props} />;
}
