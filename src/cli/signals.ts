/** Ctrl+C, and what a service manager sends. */
export const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;
