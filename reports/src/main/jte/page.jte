@import org.btlsim.reports.document.Document
@param Document document
@param String styles
@param int chartWidth
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="generator" content="btlsim">
<title>${document.title()}</title>
<style>
$unsafe{styles}
</style>
</head>
<body>
<main class="report">
<h1>${document.title()}</h1>
@template.body(document, chartWidth)
</main>
</body>
</html>
