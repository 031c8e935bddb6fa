import { type ReactNode, useState } from "react";
import { useWords } from "../settings/settings.tsx";

export function CopyLink({ link, label }: { readonly link: string; readonly label?: string }): ReactNode {
  const words = useWords();
  const [report, setReport] = useState("");
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setReport(words.linkCopied);
    } catch {
      setReport(words.copyThisLink(link));
    }
  }
  return (
    <>
      <button type="button" className="button" onClick={copy}>
        {label ?? words.copyLink}
      </button>
      <output className="copy-report">{report}</output>
    </>
  );
}
