/**
 * Copies a field's text, and says whether that worked. The text stays selected either way.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export async function copyText(field) {
  field.select();
  // The old command also works over plain HTTP and in frames, where the new interface is refused.
  if (document.execCommand("copy")) return true;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return false;
  }
}
