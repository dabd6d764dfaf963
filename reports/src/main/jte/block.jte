@import org.btlsim.reports.chart.Charts
@import org.btlsim.reports.document.Block
@import org.btlsim.reports.document.Table
@import org.btlsim.simulator.finding.Finding
@param Block block
@param int chartWidth
@if(block instanceof Block.Heading heading)
<h2>${heading.text()}</h2>
@elseif(block instanceof Block.Paragraph paragraph)
<p>${paragraph.text()}</p>
@elseif(block instanceof Block.Items list && list.numbered())
<ol>
@for(String item : list.items())
<li>${item}</li>
@endfor
</ol>
@elseif(block instanceof Block.Items list)
<ul>
@for(String item : list.items())
<li>${item}</li>
@endfor
</ul>
@elseif(block instanceof Table table)
@template.table(table)
@elseif(block instanceof Block.Code code)
<pre><code>${code.text().stripTrailing()}</code></pre>
@elseif(block instanceof Block.Findings list)
@for(Finding finding : list.findings())
@template.finding(finding)
@endfor
@elseif(block instanceof Block.Figure figure)
<figure>$unsafe{Charts.svg(figure.chart().get(), chartWidth)}</figure>
@endif
