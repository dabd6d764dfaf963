package org.btlsim.simulator.release;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.text.Bundled;

/** The btl, bml and pml/ob1 parameters of one release, from the registration calls in its source. */
public final class ParameterTable {
    private final Map<String, Parameter> byName = new LinkedHashMap<>();
    private final List<PerInterface> perInterface = new ArrayList<>();

    /** A parameter whose name has a placeholder, with the text on either side of it. */
    private record PerInterface(Parameter parameter, String start, String ending, int colons) {}

    ParameterTable(String release) {
        for (Bundled.TableRow row : Bundled.rows(ParameterTable.class, "parameters/" + release + ".tsv")) {
            Parameter parameter =
                    new Parameter(row.text("name"), row.choice("type", Parameter.Type.class), row.text("default"));
            byName.put(parameter.name(), parameter);
            String name = parameter.name();
            if (name.contains("<")) {
                perInterface.add(new PerInterface(
                        parameter,
                        name.substring(0, name.indexOf('<')),
                        name.substring(name.lastIndexOf('>') + 1),
                        colons(name)));
            }
        }
    }

    public Collection<Parameter> all() {
        return Collections.unmodifiableCollection(byName.values());
    }

    /** The name that a synonym stands for; any other name stands for itself. */
    public String realName(String name) {
        Parameter parameter = byName.get(name);
        return parameter != null && parameter.type() == Parameter.Type.SYNONYM ? parameter.defaultText() : name;
    }

    public boolean has(String name) {
        return find(name).isPresent();
    }

    /** The parameter that a name sets, through synonyms and placeholders. */
    public Optional<Parameter> find(String name) {
        Parameter listed = byName.get(name);
        if (listed == null) {
            return findPerInterface(name);
        }
        if (listed.type() != Parameter.Type.SYNONYM) {
            return Optional.of(listed);
        }
        // A few synonyms lead to other frameworks, whose types the tables do not have.
        String real = listed.defaultText();
        return Optional.of(byName.getOrDefault(real, new Parameter(real, Parameter.Type.STRING, "?")));
    }

    /** The default of a parameter that holds a count; 0 if it is negative or not known, or the name is not. */
    public long defaultNumber(String name) {
        String text = find(name).map(Parameter::defaultText).orElse("");
        return !text.isEmpty() && Character.isDigit(text.charAt(0)) ? Long.parseLong(text) : 0;
    }

    private Optional<Parameter> findPerInterface(String name) {
        Parameter found = null;
        for (PerInterface pattern : perInterface) {
            boolean fits =
                    name.length() > pattern.start().length() + pattern.ending().length()
                            && name.startsWith(pattern.start())
                            && name.endsWith(pattern.ending());
            // An alias such as eth0:1 has a colon of its own, so the name may have more than the pattern.
            if (fits && pattern.colons() <= colons(name)) {
                found = pattern.parameter();
            }
        }
        return Optional.ofNullable(found);
    }

    private static int colons(String name) {
        return name.length() - name.replace(":", "").length();
    }
}
