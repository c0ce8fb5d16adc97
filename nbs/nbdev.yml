project:
  output-dir: _docs

website:
  title: "risk_bandits"
  site-url: "/"
  description: "Multi-armed bandits that care about risk: CVaR, distortion riskmetrics and arm mixtures"
  repo-branch: main
  repo-url: ""
