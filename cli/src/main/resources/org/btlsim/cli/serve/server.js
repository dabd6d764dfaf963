/** @typedef {Record<string, string>} Fields */

/**
 * The end of the page's address that restores a state.
 * @param {Fields} state
 */
export function addressOf({ example, scenario, size }) {
  return `#${new URLSearchParams(example ? { example, size } : { scenario, size })}`;
}

/**
 * Posts a form to btlsim. Bad input is no failure here: its reply has the key `problem`.
 * @param {string} route
 * @param {Fields} [fields]
 * @returns {Promise<any>}
 */
export async function ask(route, fields = {}) {
  const response = await fetch(route, { method: "POST", body: new URLSearchParams(fields) }).catch(() => {
    throw new Error("btlsim does not answer; is btlsim serve still running?");
  });
  if (response.headers.get("Content-Type") !== "application/json") throw new Error(await response.text());
  return response.json();
}
