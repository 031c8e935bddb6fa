export type TableLayout = Readonly<Record<string, unknown>>;
