@import java.util.List
@import org.btlsim.reports.document.Table
@param Table table
<div class="${table.rows().size() > 40 ? "table long" : "table"}">
<table>
@if(!table.caption().isEmpty())
<caption>${table.caption()}</caption>
@endif
@if(table.hasHeadings())
<thead><tr>@for(Table.Column column : table.columns())<th scope="col" class="${column.alignedRight() ? "number" : null}">${column.heading()}</th>@endfor</tr></thead>
@endif
<tbody>
@for(List<String> row : table.rows())
<tr>@for(int i = 0; i < row.size(); i++)<td class="${table.columns().get(i).alignedRight() ? "number" : row.get(i).length() > 28 ? "prose" : null}">${row.get(i)}</td>@endfor</tr>
@endfor
</tbody>
</table>
</div>
