package org.btlsim.simulator.fit;

import org.apache.commons.math3.stat.regression.MillerUpdatingRegression;
import org.apache.commons.math3.stat.regression.RegressionResults;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.btlsim.simulator.scenario.Benchmark.Point;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;

/**
 * The line with the least squared relative error in time through a growing run of points. Dividing each equation
 * by its measured time makes that an ordinary regression: latency / time + secondsPerByte * size / time = 1.
 */
final class LineFit {
    private final Size from;
    private final MillerUpdatingRegression both = new MillerUpdatingRegression(2, false);
    private final SimpleRegression latencyAlone = new SimpleRegression(false);
    private final SimpleRegression slopeAlone = new SimpleRegression(false);

    record Fitted(Segment segment, double squaredError) {}

    LineFit(Size from) {
        this.from = from;
    }

    void add(Point point) {
        double perLatency = 1 / point.time().seconds();
        double perSlope = point.size().bytes() * perLatency;
        both.addObservation(new double[] {perLatency, perSlope}, 1);
        latencyAlone.addData(perLatency, 1);
        slopeAlone.addData(perSlope, 1);
    }

    /** Neither term may be negative. If the free optimum has one that is, the best line lacks one of the two. */
    Fitted best() {
        RegressionResults free = both.regress();
        double latency = free.getParameterEstimate(0);
        double slope = free.getParameterEstimate(1);
        if (latency >= 0 && slope >= 0) {
            return line(latency, slope, free.getErrorSumSquares());
        }
        return slopeAlone.getSumSquaredErrors() < latencyAlone.getSumSquaredErrors()
                ? line(0, slopeAlone.getSlope(), slopeAlone.getSumSquaredErrors())
                : line(latencyAlone.getSlope(), 0, latencyAlone.getSumSquaredErrors());
    }

    private Fitted line(double latency, double slope, double squaredError) {
        return new Fitted(new Segment(from, Time.ofSeconds(latency), slope), squaredError);
    }
}
