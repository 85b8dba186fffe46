import { useEffect, useRef, useState } from "preact/hooks";
import { startWorker } from "./browser/platform.ts";

/**
 * Puts a question to a web worker whenever it changes, and gives the latest answer. The worker has one question at
 * a time, so those that come and go while it thinks are never asked.
 */
export function useWorker<Answer>(name: string, question: unknown): { answer?: Answer; busy: boolean } {
  const [last, setLast] = useState<{ question: unknown; answer?: Answer }>();
  const worker = useRef<Worker | null>(null);
  const thinking = useRef(false);

  useEffect(() => () => worker.current?.terminate(), []);
  useEffect(() => {
    if (thinking.current || last?.question === question) return;
    const settle = (answer?: Answer) => {
      thinking.current = false;
      setLast({ question, answer });
    };
    thinking.current = true;
    worker.current ??= startWorker(name);
    worker.current.onmessage = ({ data }) => settle(data);
    worker.current.onerror = () => {
      worker.current?.terminate();
      worker.current = null;
      settle();
    };
    worker.current.postMessage(question);
  }, [name, question, last]);

  return { answer: last?.answer, busy: last?.question !== question };
}
