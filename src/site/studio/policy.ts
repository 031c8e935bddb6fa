/** The engine needs eval, a project's pictures and fonts are in the page, and a sheet may come from Google or this machine. */
export const STUDIO_POLICY = [
  "default-src 'self' blob: data:",
  "script-src 'self' 'unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "connect-src 'self' blob: data: https://docs.google.com https://*.googleusercontent.com http://127.0.0.1:* http://localhost:*",
  "frame-ancestors 'self'",
].join("; ");
