// Plotly has types only for the whole of it.
declare module 'plotly.js/lib/core' {
  export { default } from 'plotly.js'
}

declare module 'plotly.js/lib/*' {
  const trace: import('plotly.js').PlotlyModule
  export default trace
}
