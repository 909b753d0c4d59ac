// Gives jest the same view of an imported text file as the bundler's text loader.
export default { process: (text) => ({ code: `export default ${JSON.stringify(text)};` }) };
