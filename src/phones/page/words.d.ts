// Montjoy makes words.js for each request, in the browser's language: see mj-page.c.
declare const catalogue: { language: string; words: Record<string, string> };
export default catalogue;
