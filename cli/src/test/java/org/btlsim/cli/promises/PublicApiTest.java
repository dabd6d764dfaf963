package org.btlsim.cli.promises;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.btlsim.reports.Reports;
import org.btlsim.reports.document.Format;
import org.btlsim.scenarios.Scenarios;
import org.btlsim.simulator.Simulator;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Internal;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Query;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.text.Bundled;
import org.btlsim.simulator.units.Size;
import org.junit.jupiter.api.Test;

/** The public Java API is a promise. Lines may be added to its list; one that goes or changes breaks users. */
class PublicApiTest {
    private static final Set<String> OF_EVERY_TYPE = Set.of("equals", "hashCode", "toString", "values", "valueOf");

    private final Set<Class<?>> types = new HashSet<>();
    private final Set<String> members = new TreeSet<>();

    @Test
    void isJustWhatIsListed() {
        List.of(Simulator.class, Scenarios.class, Reports.class, BadInputException.class)
                .forEach(this::visit);

        assertThat(String.join("\n", members) + "\n").isEqualTo(Bundled.text(PublicApiTest.class, "public-api.txt"));
    }

    @Test
    void theExampleOfTheManualRuns() {
        Scenario scenario = Scenarios.bundled("mx-unit-mismatch").withMca("btl_openib_bandwidth", "2000");
        Simulation simulation = Simulator.simulate(scenario, Query.sweep().withSizes(List.of(Size.ofMiB(1))));
        Map<String, Size> bytesByRail = simulation.messages().get(0).bytes();
        String page = Reports.toString(Reports.of(simulation), Format.HTML);

        // 1 MiB in the ratio 2000 : 1250.
        assertThat(bytesByRail).containsEntry("myri0", Size.ofBytes((1 << 20) * 1250L / 3250));
        assertThat(page).contains("<svg");
    }

    private void visit(Type type) {
        if (type instanceof ParameterizedType generic) {
            Stream.of(generic.getActualTypeArguments()).forEach(this::visit);
            visit(generic.getRawType());
        } else if (type instanceof Class<?> own && own.getName().startsWith("org.btlsim") && types.add(own)) {
            members.add(own.getName());
            Stream.concat(Stream.of(own.getDeclaredMethods()), Stream.of(own.getDeclaredConstructors()))
                    .filter(PublicApiTest::isPromised)
                    .forEach(member -> add(own, member));
            for (Field field : own.getDeclaredFields()) {
                if (Modifier.isPublic(field.getModifiers())) {
                    members.add(own.getName() + " " + field.getName());
                }
            }
        }
    }

    private static boolean isPromised(Executable member) {
        boolean isOwn = !OF_EVERY_TYPE.contains(member.getName()) || member.getParameterCount() > 1;
        return Modifier.isPublic(member.getModifiers())
                && !member.isSynthetic()
                && !member.isAnnotationPresent(Internal.class)
                && isOwn;
    }

    private void add(Class<?> owner, Executable member) {
        Stream.of(member.getGenericParameterTypes()).forEach(this::visit);
        if (member instanceof Method method) {
            visit(method.getGenericReturnType());
        }
        String signature = member.toGenericString().replace("public ", "").replaceAll("\\b([a-z]+\\.)+(?=[A-Z])", "");
        members.add(owner.getName() + " " + signature.replace(owner.getSimpleName() + ".", ""));
    }
}
