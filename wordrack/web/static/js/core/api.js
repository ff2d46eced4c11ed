/** Requests to the server. A failure is an ApiError whose message is fit to show. */

/** @typedef {Record<string, string | number | boolean | string[] | null | undefined>} Query */

export const API = "api/v1/";

export class ApiError extends Error {
  /** @param {string} message @param {number} status 0 if there was no answer. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** A query string without the values that are empty. @param {Query} query */
export function queryString(query) {
  const parameters = new URLSearchParams();
  for (const [name, values] of Object.entries(query)) {
    for (const value of [values].flat()) {
      if (value || value === 0) parameters.append(name, String(value));
    }
  }
  return parameters.size ? `?${parameters}` : "";
}

/** @param {string} path @param {Query} [query] @param {AbortSignal} [signal] */
export function get(path, query = {}, signal) {
  return request(path + queryString(query), { signal });
}

/** @param {string} path @param {object} body JSON, or a file. @param {AbortSignal} [signal] */
export function post(path, body, signal) {
  const isFile = body instanceof Blob;
  return request(path, {
    method: "POST",
    headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
    body: isFile ? body : JSON.stringify(body),
    signal,
  });
}

/** @param {string} path @param {RequestInit} options @returns {Promise<any>} */
async function request(path, options) {
  const response = await fetch(API + path, options).catch(() => {
    throw new ApiError("The server does not answer. Is wordrack serve still running?", 0);
  });
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  const message = answer?.error ?? `The server failed (${response.status}). Try again.`;
  throw new ApiError(message, response.status);
}

/** A question that is asked again and again, of which only the newest answer counts. */
export class Latest {
  #controller = new AbortController();
  #region;

  /** @param {HTMLElement} [region] What to mark as busy while an answer is awaited. */
  constructor(region) {
    this.#region = region;
  }

  cancel() {
    this.#controller.abort();
    this.#region?.removeAttribute("aria-busy");
  }

  /**
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} send
   * @param {(answer: T) => void} answered
   * @param {(error: ApiError) => void} failed
   */
  async ask(send, answered, failed) {
    this.cancel();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    this.#region?.setAttribute("aria-busy", "true");
    const finish = await send(signal).then(
      (answer) => () => answered(answer),
      (error) => () => failed(error),
    );
    if (signal.aborted) return;
    this.#region?.removeAttribute("aria-busy");
    finish();
  }
}
