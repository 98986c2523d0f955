-- README.md and CONTRIBUTING.md lie one folder above the notebooks that they are made from.
function Link(link)
  if quarto.doc.is_format("gfm") and link.target:match("^[%w_/]+%.ipynb") then
    link.target = "nbs/" .. link.target
  elseif quarto.doc.is_format("gfm") and link.target == "reference/changelog.md" then
    link.target = "CHANGELOG.md"
  end
  return link
end
