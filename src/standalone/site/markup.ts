// The site's page is the file with a few more lines in its head, so each can be made from the other.

/** The part of the file's content security policy that the site widens, for its icons and its service worker. */
export const FILE_SOURCES = 'img-src data: blob:; worker-src blob:">';

const SITE_SOURCES = [
  `img-src 'self' data: blob:; worker-src 'self' blob:; manifest-src 'self'">`,
  '<link rel="manifest" href="manifest.webmanifest">',
  '<link rel="apple-touch-icon" href="icon-192.png">',
].join("");

export const toSite = (file: string): string => file.replace(FILE_SOURCES, SITE_SOURCES);

export const toFile = (site: string): string => site.replace(SITE_SOURCES, FILE_SOURCES);
