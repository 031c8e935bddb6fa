/** The engine needs eval, a project's pictures and fonts are in the page, and a sheet may come from Google. */
export const STUDIO_POLICY = [
  "default-src 'self' blob: data:",
  "script-src 'self' 'unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "connect-src 'self' blob: data: https://docs.google.com https://*.googleusercontent.com",
  "frame-ancestors 'self'",
].join("; ");
