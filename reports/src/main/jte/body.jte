@import org.btlsim.reports.document.Block
@import org.btlsim.reports.document.Document
@param Document document
@param int chartWidth
@if(!document.subtitle().isEmpty())
<p class="subtitle">${String.join(" · ", document.subtitle())}</p>
@endif
@if(!document.verdict().isEmpty())
<div class="verdict">
@for(String paragraph : document.verdict())
<p>${paragraph}</p>
@endfor
</div>
@endif
@for(Block block : document.blocks())
@template.block(block, chartWidth)
@endfor
