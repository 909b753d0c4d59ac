// Gives jest the same view of a Markdown import as the bundler's text loader.
export default { process: (text) => ({ code: `export default ${JSON.stringify(text)};` }) };
