project:
  type: website
format:
  html:
    theme: default
    toc: true
    html-math-method: mathml
website:
  navbar:
    search: true
  sidebar:
    style: floating
    collapse-level: 1
    contents:
      - index.ipynb
      - section: Data
        contents: "0*.ipynb"
      - section: Files
        contents: "1*.ipynb"
      - section: GRACES
        contents: "2*.ipynb"
      - section: Experiments
        contents:
          - auto: ["7*.ipynb", "8*.ipynb"]
      - section: Command line
        contents:
          - auto: ["90*.ipynb", "91*.ipynb", "92*.ipynb", "93*.ipynb", "95*.ipynb"]
      - contributing.ipynb
metadata-files: [nbdev.yml]
