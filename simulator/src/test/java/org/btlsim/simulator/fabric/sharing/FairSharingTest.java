package org.btlsim.simulator.fabric.sharing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FairSharingTest {
    @Test
    void aTransferThatEndsLeavesItsShareToTheOthers() {
        // Both run at 5 B/s until the small one ends at 2 s; the other 20 B then take 2 s.
        assertThat(solve(new double[] {10}, new double[] {10, 30}, new int[][] {{0}, {0}}))
                .containsExactly(2, 4);
    }

    @Test
    void anEndCanSlowATransferThatSharedNothingWithIt() {
        // A and B have 5 B/s of resource 0, and C the 9 B/s that its own resource allows. When A ends at 1 s, B and C
        // halve resource 1: C's last 16 B take 2 s at 8 B/s. B has then sent 21 B, and sends 10 more at 10 B/s.
        double[] seconds = solve(new double[] {10, 16, 9}, new double[] {5, 31, 25}, new int[][] {{0}, {0, 1}, {1, 2}});
        assertThat(seconds).containsExactly(new double[] {1, 4, 3}, within(1e-12));
    }

    @Property(tries = 600, seed = "5")
    void agreesWithFillingFromScratchAfterEveryEnd(@ForAll long seed) {
        Random random = new Random(seed);
        // Few distinct values make ties; many make every end an event of its own.
        int variety = random.nextBoolean() ? 3 : 1_000_000;
        double[] capacities = random.ints(1 + random.nextInt(40), 1, variety + 1)
                .asDoubleStream()
                .toArray();
        double[] sizes = random.ints(1 + random.nextInt(80), 0, variety + 1)
                .asDoubleStream()
                .toArray();
        int[][] paths = new int[sizes.length][];
        Arrays.setAll(
                paths,
                i -> random.ints(1 + random.nextInt(4), 0, capacities.length)
                        .distinct()
                        .toArray());

        double[] expected = naive(capacities, sizes, paths);
        double[] seconds = solve(capacities, sizes, paths);

        for (int i = 0; i < sizes.length; i++) {
            assertThat(seconds[i]).isCloseTo(expected[i], within(1e-9 * expected[i]));
        }
    }

    @Property(tries = 200, seed = "6")
    void copiesEndAsSeparateTransfersWould(@ForAll long seed) {
        Random random = new Random(seed);
        double[] capacities = random.doubles(1 + random.nextInt(10), 1, 100).toArray();
        double[] sizes = random.doubles(1 + random.nextInt(15), 1, 100).toArray();
        int[] copies = random.ints(sizes.length, 1, 5).toArray();
        int[][] paths = new int[sizes.length][];
        Arrays.setAll(
                paths, i -> random.ints(3, 0, capacities.length).distinct().toArray());
        int[] originals = IntStream.range(0, sizes.length)
                .flatMap(i -> IntStream.generate(() -> i).limit(copies[i]))
                .toArray();

        double[] expected = naive(
                capacities,
                IntStream.of(originals).mapToDouble(i -> sizes[i]).toArray(),
                IntStream.of(originals).mapToObj(i -> paths[i]).toArray(int[][]::new));
        double[] seconds = solve(capacities, sizes, paths, i -> copies[i]);

        for (int i = 0; i < originals.length; i++) {
            assertThat(seconds[originals[i]]).isCloseTo(expected[i], within(1e-9 * expected[i]));
        }
    }

    private static double[] solve(double[] capacities, double[] sizes, int[][] paths) {
        return solve(capacities, sizes, paths, i -> 1);
    }

    private static double[] solve(double[] capacities, double[] sizes, int[][] paths, IntUnaryOperator copies) {
        Resource[] resources = Arrays.stream(capacities).mapToObj(Resource::new).toArray(Resource[]::new);
        List<SharedTransfer> transfers = IntStream.range(0, sizes.length)
                .mapToObj(i -> new SharedTransfer(
                        sizes[i],
                        copies.applyAsInt(i),
                        Arrays.stream(paths[i]).mapToObj(c -> resources[c]).toArray(Resource[]::new)))
                .toList();
        FairSharing.run(transfers, fraction -> {});
        return transfers.stream().mapToDouble(SharedTransfer::seconds).toArray();
    }

    private static double[] naive(double[] capacities, double[] sizes, int[][] paths) {
        double[] left = sizes.clone();
        double[] seconds = new double[sizes.length];
        Set<Integer> running = IntStream.range(0, sizes.length).boxed().collect(Collectors.toSet());
        double now = 0;
        while (!running.isEmpty()) {
            double[] rates = naiveRates(capacities, paths, running);
            int first = Collections.min(running, Comparator.comparingDouble(i -> left[i] / rates[i]));
            double step = left[first] / rates[first];
            now += step;
            running.forEach(i -> left[i] -= rates[i] * step);
            running.remove(first);
            seconds[first] = now;
        }
        return seconds;
    }

    /** Raises all rates together, and stops those that cross a resource as it fills. */
    private static double[] naiveRates(double[] capacities, int[][] paths, Set<Integer> running) {
        double[] rates = new double[paths.length];
        double[] spare = capacities.clone();
        Set<Integer> rising = new HashSet<>(running);
        while (!rising.isEmpty()) {
            int[] users = new int[spare.length];
            rising.forEach(i -> Arrays.stream(paths[i]).forEach(c -> users[c]++));
            int full = IntStream.range(0, spare.length)
                    .filter(c -> users[c] > 0)
                    .boxed()
                    .min(Comparator.comparingDouble(c -> spare[c] / users[c]))
                    .orElseThrow();
            double rise = spare[full] / users[full];
            rising.forEach(i -> rates[i] += rise);
            Arrays.setAll(spare, c -> spare[c] - rise * users[c]);
            rising.removeIf(i -> Arrays.stream(paths[i]).anyMatch(c -> c == full));
        }
        return rates;
    }
}
