/** @param {HTMLInputElement | HTMLTextAreaElement} field */
async function copied(field) {
  // The old command also works over plain HTTP and in frames, where the new interface is refused.
  if (document.execCommand("copy")) return true;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return false;
  }
}

/**
 * Copies a field's text, and gives the outcome in words. The text stays selected either way.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} name What the text is, with a capital.
 */
export async function copyText(field, name) {
  field.select();
  if (await copied(field)) return `${name} copied.`;
  return `Copying is blocked here. The ${name.toLowerCase()} is selected for you to copy.`;
}
