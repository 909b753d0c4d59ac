/** The bundler embeds the shipped Markdown as text. */
declare module "*.md" {
  const text: string;
  export default text;
}
