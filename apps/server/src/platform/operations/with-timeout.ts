/** A probe must answer even if the database hangs. */
const TIMEOUT_MS = 3000;

/** Null if the database fails to answer, or takes too long. */
export function withTimeout<Answer>(question: Promise<Answer>): Promise<Answer | null> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, TIMEOUT_MS, null);
    void question.then(resolve, () => resolve(null)).finally(() => clearTimeout(timer));
  });
}
