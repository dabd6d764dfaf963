@import org.btlsim.simulator.finding.Finding
@param Finding finding
<section class="finding ${finding.severity().label()}">
<p class="label">
<strong>${finding.severity().label()}</strong>
<code>${finding.rule()}</code>
@if(finding.place().isPresent())
<span>${finding.place().get().toString()}</span>
@endif
@if(finding.consequence().isPresent())
<em>${finding.consequence().get().label()}</em>
@endif
</p>
<p>${finding.message()}</p>
@if(finding.excerpt().isPresent())
<pre><code>${finding.excerpt().get()}</code></pre>
@endif
@if(finding.fix().isPresent())
<p class="fix"><strong>Fix</strong> <code>${finding.fix().get()}</code></p>
@endif
</section>
