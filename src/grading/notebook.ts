import { z } from "zod";

const Notebook = z.object({
  cells: z.array(
    z.object({ cell_type: z.string(), source: z.union([z.string(), z.array(z.string())]) }),
  ),
  metadata: z
    .object({ kernelspec: z.object({ language: z.string() }).partial() })
    .partial()
    .optional(),
});

/** A cell that starts with any other `%%` is in another language, such as HTML or shell. */
const FOREIGN_CELL = /^\s*%%(?!time|capture|prun|writefile.*\.py|file.*\.py)/;
/** Such as `%pip install`, `!ls` and `len?`. `% 10` and `!= 0` go on from the line before. */
const KERNEL_LINE = /^([ \t]*)(?:%%?[a-z].*|![^=\n].*|\?*[\w.]+\?+[ \t]*)$/gm;
const LONG_STRING = /("""[\s\S]*?"""|'''[\s\S]*?''')/;

/** The code cells of a Jupyter or Colab notebook, as one program. */
export function readNotebook(text: string): { language: "python" | "javascript"; source: string } {
  const { cells, metadata } = parse(text);
  const language = metadata?.kernelspec?.language?.toLowerCase() ?? "python";
  const code = cells
    .filter(({ cell_type }) => cell_type === "code")
    .map(({ source }) => [source].flat().join("").replaceAll("\r\n", "\n"))
    .filter((cell) => !FOREIGN_CELL.test(cell));
  if (language === "javascript") return { language, source: `${code.join("\n\n")}\n` };
  if (!language.startsWith("python")) throw new Error(`the notebook is in ${language}, not Python`);
  return { language: "python", source: `${code.map(withoutKernelLines).join("\n\n")}\n` };
}

function parse(text: string): z.infer<typeof Notebook> {
  try {
    return Notebook.parse(JSON.parse(text));
  } catch {
    throw new Error("the notebook is damaged; download it again as .ipynb");
  }
}

function withoutKernelLines(cell: string): string {
  return cell
    .replace(/^([ \t]*)%time +/gm, "$1")
    .split(LONG_STRING)
    .map((part, index) => (index % 2 ? part : part.replace(KERNEL_LINE, "$1pass")))
    .join("");
}
