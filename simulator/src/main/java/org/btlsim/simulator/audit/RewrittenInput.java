package org.btlsim.simulator.audit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.EnvList;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Source;
import org.btlsim.simulator.mca.setup.Syntax;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.HostGroup;
import org.jspecify.annotations.Nullable;

/** An audit's input as if some settings were written otherwise. It needs no text, so it serves flags too. */
final class RewrittenInput implements AuditInput {
    private record Slot(Place place, Layer layer, String name) {
        static Slot of(Setting setting) {
            return new Slot(setting.place(), setting.layer(), setting.name());
        }
    }

    private final AuditInput original;
    private final Map<Slot, Entry> changed = new HashMap<>();
    private final List<Setting> added = new ArrayList<>();
    private final List<Rewrite> ofListItems = new ArrayList<>();

    RewrittenInput(AuditInput original, List<Rewrite> rewrites) {
        this.original = original;
        for (Rewrite rewrite : rewrites) {
            if (rewrite.before() == null) {
                added.add(rewrite.after().setting());
            } else if (rewrite.before().syntax() == Syntax.ENV_LIST) {
                ofListItems.add(rewrite);
            } else {
                changed.put(Slot.of(rewrite.before().setting()), rewrite.after());
            }
        }
    }

    static Audit audit(AuditInput original, AuditOptions options, List<Rewrite> rewrites) {
        RewrittenInput input = new RewrittenInput(original, rewrites);
        List<Setting> flags = Stream.concat(input.added.stream(), input.rewritten(options.settings()).stream())
                .toList();
        return Audit.untried(input, options.withSettings(flags));
    }

    private List<Setting> rewritten(List<Setting> settings) {
        return settings.stream()
                .map(setting -> rewritten(Entry.of(setting)).setting())
                .toList();
    }

    private Entry rewritten(Entry entry) {
        Entry result = changed.getOrDefault(Slot.of(entry.setting()), entry);
        if (EnvList.is(entry.setting())) {
            for (Rewrite item : ofListItems) {
                result =
                        result.withText(result.text().replace(pair(requireNonNull(item.before())), pair(item.after())));
            }
        }
        return result;
    }

    private static String pair(Entry item) {
        return item.setting().variable() + "=" + item.text();
    }

    @Override
    public List<Source> readAs(Release release) {
        return original.readAs(release).stream()
                .map(source -> source.withEach(this::rewritten))
                .toList();
    }

    @Override
    public Optional<Release> release() {
        return original.release();
    }

    @Override
    public Optional<Hardware> hardware(@Nullable Release release) {
        return original.hardware(release).map(hardware -> {
            List<HostGroup> groups = hardware.scenario().groups().stream()
                    .map(group -> group.withSettings(rewritten(group.settings())))
                    .toList();
            return new Hardware(hardware.scenario().withGroups(groups), hardware.findings(), hardware.bonds());
        });
    }
}
