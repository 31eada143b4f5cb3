/** A hash of everything that is listed below. */
declare const BUILD: string;
declare const PAGES: string[];
declare const FILES: string[];
