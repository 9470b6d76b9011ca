import { readFileSync, statSync } from 'node:fs';
import { contentPolicy } from '../../platform/http/security-headers';

/** Next writes these, and escapes every `<` in their text. */
const SCRIPT = /<script\b[^>]*>(.*?)<\/script>/gs;

export interface ExportedPage {
  readonly html: string;
  /** Its Content-Security-Policy, which allows its own inline scripts and no others. */
  readonly policy: string;
}

/** Reads each HTML file once for each build: the pages can be rebuilt under a running server, and their scripts then change. */
export class ExportedPages {
  private readonly known = new Map<string, ExportedPage & { readonly modifiedAt: number }>();

  /** Null if there is no such file, as in the middle of a rebuild. */
  at(path: string): ExportedPage | null {
    const modifiedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs;
    if (modifiedAt === undefined) return null;
    // Where the disk ignores case, a visitor can spell one file's path in thousands of ways.
    const key = path.toLowerCase();
    let page = this.known.get(key);
    if (page?.modifiedAt !== modifiedAt) {
      const html = readFileSync(path, 'utf8');
      const scripts = [...html.matchAll(SCRIPT)].flatMap(([, text]) => text || []);
      page = { html, policy: contentPolicy(scripts), modifiedAt };
      this.known.set(key, page);
    }
    return page;
  }
}
