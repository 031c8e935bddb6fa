// What PDFKit has, and its published types lack.
declare module "pdfkit/output" {
  export function toBytes(document: PDFKit.PDFDocument): Promise<Uint8Array>;
}

declare namespace PDFKit {
  interface PDFDocument {
    readonly _root: { readonly data: { readonly ViewerPreferences: { readonly data: { PrintScaling?: "None" } } } };
    openImage(bytes: Uint8Array): object;
  }

  namespace Mixins {
    interface PDFImage {
      image(opened: object, x: number, y: number, options: ImageOption): this;
    }
  }
}
