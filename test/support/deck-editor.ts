export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const prompt = (page, card, color) =>
  page.getByLabel(`${card}, ${color} prompt`, { exact: true });
export const saved = (page) => page.getByText('Saved', { exact: true }).waitFor();
export const shows = (page, text) => page.locator(`[data-text=${JSON.stringify(text)}]`).waitFor();

export async function choose(page, menu, item) {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}

export function paste(box, text) {
  return box.evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    element.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}
