// For `import css from "./file.css" with { type: "text" }`, which the bundler turns into a string.
declare module "*.css" {
  const text: string;
  export default text;
}
