/** An observer first reports in a task of its own, just after the next frame. @param {() => void} task */
export function afterPaint(task) {
  new IntersectionObserver((_, observer) => {
    observer.disconnect();
    task();
  }).observe(document.body);
}
