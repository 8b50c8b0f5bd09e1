// Show this site's own address wherever the manual gives an example of one.

for (const code of document.querySelectorAll("code")) {
  const [example, home] = ["https://example.org/seasons/", new URL("../", location.href).href];
  if (code.textContent.includes(example))
    code.textContent = code.textContent.replaceAll(example, home);
}
