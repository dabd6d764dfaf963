package org.btlsim.simulator.ob1.btl;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.btlsim.simulator.mca.ComponentList;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.StripingTrait;

/** Which devices {@code btl_uct_memory_domains} lets uct open. */
final class MemoryDomains {
    private MemoryDomains() {}

    static boolean admits(String list, String device, Release release) {
        if (!release.has(StripingTrait.UCT_DOMAINS_ARE_PATTERNS)) {
            return ComponentList.items(list).stream().anyMatch(item -> item.equals("all") || item.startsWith(device));
        }
        boolean excludes = list.startsWith("^");
        return excludes
                != ComponentList.items(list.substring(excludes ? 1 : 0)).stream()
                        .anyMatch(item -> isFound(item, device));
    }

    /** {@code btl_uct_include_list.c} takes POSIX's basic expressions, and skips one that is malformed. */
    private static boolean isFound(String expression, String device) {
        try {
            return Pattern.compile(expression.replaceAll("[+?|(){}]", "\\\\$0"), Pattern.CASE_INSENSITIVE)
                    .matcher(device)
                    .find();
        } catch (PatternSyntaxException malformed) {
            return false;
        }
    }
}
