// Pages as a PDF: vector shapes, and real text in embedded fonts.
import type { Font as FontFile } from "fontkit";
import type { Job } from "../job.ts";
import { once } from "../once.ts";
import type { Materials } from "../proofs.ts";
import { type Gradient, type ImageShape, type PathShape, POINT, type Shape, type TextShape } from "../shapes.ts";
import { outlined } from "./outlines.ts";

interface Writer extends Materials {
  readonly pdf: PDFKit.PDFDocument;
  /** In absolute lines and curves, which is all of SVG's paths that PDFKit reads right. */
  simplify(d: string): string;
  /** Undefined for a font that cannot be embedded. */
  fontName(file: FontFile): string | undefined;
  image(file: string): object | undefined;
}

function gradientOf({ pdf }: Writer, paint: Gradient): PDFKit.PDFGradient {
  const gradient =
    paint.type === "linear"
      ? pdf.linearGradient(...paint.from, ...paint.to)
      : pdf.radialGradient(...paint.center, 0, ...paint.center, paint.radius);
  for (const [offset, color] of paint.stops) gradient.stop(offset, color);
  return gradient;
}

function drawPath(writer: Writer, { d, fill, stroke, strokeWidth = 0, opacity }: PathShape): void {
  const { pdf } = writer;
  if (opacity !== undefined) pdf.opacity(opacity);
  if (fill !== undefined) pdf.fillColor(typeof fill === "string" ? fill : gradientOf(writer, fill));
  if (stroke !== undefined) pdf.strokeColor(stroke).lineWidth(strokeWidth).lineJoin("round");
  pdf.path(writer.simplify(d));
  if (fill === undefined) pdf.stroke();
  else if (stroke === undefined) pdf.fill();
  else pdf.fillAndStroke();
}

function drawText(writer: Writer, shape: TextShape): void {
  const { pdf, fonts, fontName } = writer;
  const { text, font, size, x, y, color } = shape;
  const style = { lineBreak: false, baseline: "alphabetic", oblique: font.italic ?? false } as const;
  for (const span of fonts.spans(text, font)) {
    const name = fontName(span.file);
    if (name === undefined) draw(writer, outlined(span, shape));
    else
      pdf
        .fillColor(color)
        .font(name, size)
        .text(span.text, x + span.start * size, y, style);
  }
}

function drawImage({ pdf, image }: Writer, { file, rect: { x, y, width, height }, fit, opacity }: ImageShape): void {
  const opened = image(file);
  if (opened === undefined) return;
  if (opacity !== undefined) pdf.opacity(opacity);
  pdf.image(opened, x, y, { [fit === "cover" ? "cover" : "fit"]: [width, height], align: "center", valign: "center" });
}

function draw(writer: Writer, shape: Shape): void {
  const { pdf } = writer;
  pdf.save();
  if (shape.type === "path") drawPath(writer, shape);
  else if (shape.type === "text") drawText(writer, shape);
  else if (shape.type === "image") drawImage(writer, shape);
  else {
    if (shape.matrix) pdf.transform(...shape.matrix);
    if (shape.clip) pdf.path(writer.simplify(shape.clip)).clip();
    for (const inner of shape.shapes) draw(writer, inner);
  }
  pdf.restore();
}

/** `pause` is awaited between pages. */
export async function writePdf(
  { pages, proofer, title, credits }: Job,
  pause?: () => Promise<void>,
): Promise<Uint8Array> {
  const [{ default: Document }, { toBytes }, { default: svgpath }] = await Promise.all([
    import("pdfkit"),
    import("pdfkit/output"),
    import("svgpath"),
  ]);
  const info = { Title: title, Subject: credits, Creator: "Cardwright" };
  const pdf = new Document({
    autoFirstPage: false,
    font: "",
    info,
    lang: proofer.easel.wording.language,
    displayTitle: true,
    pdfVersion: "1.6",
  });
  // Cards must come out at their true size.
  pdf._root.data.ViewerPreferences.data.PrintScaling = "None";
  const bytes = toBytes(pdf);
  const { fonts, pictures } = proofer;
  let fontCount = 0;
  const writer: Writer = {
    pdf,
    fonts,
    pictures,
    simplify: once((d: string) => svgpath(d).abs().unshort().unarc().round(3).toString()),
    fontName: once((file: FontFile) => {
      const [source, name] = [fonts.bytesOf(file), `font ${++fontCount}`];
      return source && pdf.registerFont(name, source) && name;
    }),
    image: once((file: string) => {
      const picture = pictures.get(file);
      return picture && pdf.openImage(picture.bytes);
    }),
  };
  for (const { width, height, shapes } of pages) {
    await pause?.();
    pdf.addPage({ size: [width / POINT, height / POINT], margin: 0 }).scale(1 / POINT);
    for (const shape of shapes) draw(writer, shape);
  }
  pdf.end();
  return bytes;
}
