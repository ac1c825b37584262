// The bundler turns these files into strings.
declare module "*/harness.js" {
  const text: string;
  export default text;
}
declare module "*/harness.py" {
  const text: string;
  export default text;
}
