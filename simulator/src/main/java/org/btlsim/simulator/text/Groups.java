package org.btlsim.simulator.text;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/** Groups things so that a report lists them in the same order on every run. */
public final class Groups {
    private Groups() {}

    /** The items under each key, with the keys in the order in which they first occur. */
    public static <T, K> Map<K, List<T>> of(Collection<T> items, Function<T, K> key) {
        return items.stream().collect(by(key));
    }

    /** The same for a stream. */
    public static <T, K> Collector<T, ?, Map<K, List<T>>> by(Function<T, K> key) {
        return Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList());
    }
}
