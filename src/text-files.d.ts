// The bundler embeds the shipped Markdown and workflows as text.
declare module "*.md" {
  const text: string;
  export default text;
}

declare module "*.yml" {
  const text: string;
  export default text;
}
