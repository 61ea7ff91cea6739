// Only the kinds of trace that Leverpoint draws. All of Plotly would hold the window up for most of a second.
import bar from 'plotly.js/lib/bar'
import core from 'plotly.js/lib/core'
import heatmap from 'plotly.js/lib/heatmap'
import histogram from 'plotly.js/lib/histogram'

core.register([bar, heatmap, histogram])

export default core
