package org.btlsim.reports.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.btlsim.reports.Samples;
import org.btlsim.reports.document.Axis;
import org.btlsim.reports.document.BarChart;
import org.btlsim.reports.document.Chart;
import org.btlsim.reports.document.Colour;
import org.btlsim.reports.document.Diagram;
import org.btlsim.reports.document.HeatMap;
import org.btlsim.reports.document.Series;
import org.btlsim.reports.document.Timeline;
import org.btlsim.reports.document.Unit;
import org.btlsim.reports.document.XyChart;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class ChartsTest {
    static List<Chart> chartsWithAnAwkwardName() {
        return Samples.charts("<b>&\"\0");
    }

    static List<Chart> chartsWithoutData() {
        Axis count = Axis.log("Count", Unit.COUNT);
        return List.of(
                XyChart.builder("Empty", Axis.messageSize(), count)
                        .add(Series.line("gap", Colour.of(0), List.of(new Series.Point(0, Double.NaN))))
                        .build(),
                new BarChart("Empty", count, List.of()),
                new HeatMap("Empty", count, List.of(), List.of(), List.of()),
                new Diagram("Empty", List.of(), List.of(), List.of()),
                new Timeline("Empty", List.of()));
    }

    @ParameterizedTest
    @MethodSource("chartsWithAnAwkwardName")
    void keepsANameAsTextInWellFormedSvg(Chart chart) throws Exception {
        Element svg = parse(Charts.svg(chart, Charts.WIDTH));

        assertThat(texts(svg)).contains("<b>&\"\\u0000");
        assertThat(svg.getElementsByTagName("b").getLength()).isZero();
    }

    @ParameterizedTest
    @MethodSource("chartsWithAnAwkwardName")
    void hasNoIdsToClashInAPage(Chart chart) {
        assertThat(Charts.svg(chart, 500)).contains("viewBox=\"0 0 5").doesNotContain(" id=", "url(", "DOCTYPE");
    }

    @ParameterizedTest
    @MethodSource("chartsWithoutData")
    void drawsAChartWithoutData(Chart chart) throws Exception {
        String svg = Charts.svg(chart, Charts.WIDTH);

        assertThat(texts(parse(svg))).contains("Empty");
        assertThat(svg).doesNotContain("NaN");
    }

    @Test
    void labelsAxesInTheirUnitsAndNamesTheBands() throws Exception {
        assertThat(texts(parse(Charts.svg(Samples.charts("eth0").get(0), Charts.WIDTH))))
                .contains("1 B", "64 KiB", "64 MiB", "0%", "100%", "Message size", "Share", "eager", "put");
    }

    @Test
    void stacksAreasInTheColoursOfTheirSlots() throws Exception {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        Charts.writePng(Samples.charts("eth0").get(0), "Two rails", png);
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(png.toByteArray()));

        int x = image.getWidth() * 9 / 10;
        long blue = pixels(image, x, 0x0072B2);
        long orange = pixels(image, x, 0xE69F00);
        assertThat((double) blue / (blue + orange)).isBetween(0.92, 0.936);
    }

    @Test
    void keepsTheFiguresOfSharesOffTheDashedLinesAndTheLinesApart() throws Exception {
        // The fair shares end at 25%, 25.5% and 75%: two of them in the middle of an actual share.
        Chart chart = XyChart.builder("Shares", Axis.messageSize(), Axis.linear("Share", Unit.FRACTION))
                .share(Colour.of(0), 0.5, 0.25)
                .share(Colour.of(1), 0.5, 0.005)
                .share(Colour.of(2), 0, 0.495)
                .share(Colour.of(3), 0, 0.25)
                .build();
        Element svg = parse(Charts.svg(chart, Charts.WIDTH));

        List<Double> lines = heights(svg, "//*[@stroke='white']/descendant-or-self::line/@y1");
        assertThat(lines).hasSize(2);
        // A figure's digits are 9 pixels high, and stand on its baseline.
        assertThat(heights(svg, "//text[.='50.0%']/@y"))
                .hasSize(2)
                .allSatisfy(baseline -> assertThat(lines).noneMatch(line -> line <= baseline && line >= baseline - 9));
    }

    private static List<Double> heights(Element svg, String path) throws Exception {
        NodeList found = (NodeList) XPathFactory.newInstance().newXPath().evaluate(path, svg, XPathConstants.NODESET);
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> Double.valueOf(found.item(i).getNodeValue()))
                .toList();
    }

    @Test
    void drawsTheSameFromManyThreads() {
        List<Chart> charts = Samples.charts("eth0");
        List<String> alone =
                charts.stream().map(chart -> Charts.svg(chart, 700)).toList();

        List<String> together = IntStream.range(0, 10 * charts.size())
                .parallel()
                .mapToObj(i -> Charts.svg(charts.get(i % charts.size()), 700))
                .distinct()
                .toList();

        assertThat(together).isEqualTo(alone);
    }

    @Test
    void leavesOutPointsThatCannotBeToldApart() {
        List<Series.Point> points = IntStream.range(0, 200_000)
                .mapToObj(i -> new Series.Point(i, i))
                .toList();
        Axis axis = Axis.linear("Flows", Unit.COUNT);
        Chart chart = XyChart.builder("Many", axis, axis)
                .add(Series.line("", Colour.of(0), points))
                .build();

        assertThat(Charts.svg(chart, Charts.WIDTH).length()).isLessThan(50_000);
    }

    private static long pixels(BufferedImage image, int x, int rgb) {
        return IntStream.range(0, image.getHeight())
                .filter(y -> (image.getRGB(x, y) & 0xFFFFFF) == rgb)
                .count();
    }

    private static Element parse(String svg) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(svg)))
                .getDocumentElement();
    }

    private static List<String> texts(Element svg) {
        NodeList nodes = svg.getElementsByTagName("text");
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < nodes.getLength(); i++) {
            texts.add(nodes.item(i).getTextContent());
        }
        return texts;
    }
}
