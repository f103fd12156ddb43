/** The API as web/reference.mjs reads it from the schema. */
export interface Reference {
  note: string;
  chapters: { title: string; routes: ApiRoute[] }[];
  types: Shaped[];
}

export interface ApiRoute {
  method: string;
  path: string;
  summary: string;
  note: string;
  /** Whether it answers someone who is not signed in. */
  open: boolean;
  parameters: Member[];
  /** A body to send, as JSON. */
  example?: string;
  /** The request's, then each reply's. */
  bodies: Shaped[];
}

interface Described {
  name: string;
  /** Such as "list of <Hex>", where <Hex> names a type. */
  shape: string;
  /** Code is in backquotes. */
  note: string;
}

export interface Member extends Described {
  required: boolean;
}

export interface Shaped extends Described {
  members: Member[];
}
