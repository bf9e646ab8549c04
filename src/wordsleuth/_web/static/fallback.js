// Safari before 15.4 lacks what the modules need, and before 14 cannot read them. It gets the plain
// forms that a browser without scripts gets. This file keeps to syntax that it can read.
if (!(window.SubmitEvent && "submitter" in SubmitEvent.prototype && window.reportError)) {
  document.documentElement.setAttribute("data-plain", "");
  Array.prototype.forEach.call(document.querySelectorAll("noscript"), function (hidden) {
    hidden.insertAdjacentHTML("afterend", hidden.textContent);
  });
}
