package org.btlsim.cli;

import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.release.Pml;
import org.btlsim.simulator.simulation.Engines;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.striping.PmlChoice;
import org.btlsim.simulator.tuning.Workload;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Data flows one way: read, compute, draw. */
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.btlsim");

    /** Each uses only those before it. */
    private static final List<String> SIMULATOR_PACKAGES = List.of(
            "text",
            "input",
            "units",
            "finding",
            "release",
            "mca",
            "scenario",
            "fit",
            "striping",
            "timing",
            "tuning",
            "engine",
            "memory",
            "application",
            "startup",
            "ob1",
            "ucx",
            "simulation",
            "fabric",
            "audit");

    @ParameterizedTest
    @CsvSource({
        "simulator, org.btlsim.scenarios.. org.btlsim.reports.. org.btlsim.cli.. java.awt.. javax.. java.nio.file.. java.net..",
        "scenarios, org.btlsim.reports.. org.btlsim.cli.. java.awt..",
        "reports,   org.btlsim.scenarios.. org.btlsim.cli..",
        "cli,       org.jfree.. java.awt.. org.jgrapht.. org.apache.commons.math3.. org.snakeyaml.."
    })
    void aModuleKeepsToItsJob(String module, String forbidden) {
        noClasses()
                .that()
                .resideInAPackage("org.btlsim." + module + "..")
                .should()
                .dependOnClassesThat(resideInAnyPackage(forbidden.split(" ", 0)))
                .check(CLASSES);
    }

    @Test
    void theSimulatorOpensNoFile() {
        noClasses()
                .that()
                .resideInAPackage("org.btlsim.simulator..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.io\\.(File.*|RandomAccessFile|Print.*)")
                .check(CLASSES);
    }

    @Test
    void onlyMainTouchesTheProcessesStreams() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Main.class)
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .accessField(System.class, "in")
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(CLASSES);
    }

    @Test
    void nothingIsExecuted() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ProcessBuilder.class, Process.class)
                .check(CLASSES);
    }

    @ParameterizedTest
    @CsvSource({"org.btlsim.simulator.ob1..", "org.btlsim.simulator.ucx.."})
    void onlyEnginesKnowsAnEngine(String engine) {
        noClasses()
                .that()
                .resideOutsideOfPackage(engine)
                .and()
                .doNotBelongToAnyOf(Engines.class)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(engine)
                .check(CLASSES);
    }

    @Test
    void onlyEnginesChoosesThePml() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Engines.class, PmlChoice.class)
                .should()
                .callConstructorWhere(target(owner(equivalentTo(PmlChoice.class))))
                .check(CLASSES);
    }

    @Test
    void aSimulationDoesNotGetItsConnectionThroughTuning() {
        noClasses()
                .that()
                .belongToAnyOf(Simulation.class)
                .should()
                .callMethod(Workload.class, "tryWith", Map.class)
                .check(CLASSES);
    }

    @Test
    void reportsAndCommandsSingleOutNoPml() {
        noClasses()
                .that()
                .resideInAnyPackage("org.btlsim.reports..", "org.btlsim.cli..")
                .should()
                .accessFieldWhere(target(owner(equivalentTo(Pml.class))))
                .orShould()
                .callMethod(PmlChoice.class, "ucxAside")
                .orShould()
                .callMethod(Configuration.class, "components", String.class)
                .check(CLASSES);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("org.btlsim.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void theSimulatorsPackagesUseOnlyEarlierOnes() {
        List<String> upward = CLASSES.stream()
                .filter(type -> type.getPackageName().startsWith("org.btlsim.simulator."))
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> use.getTargetClass().getPackageName().startsWith("org.btlsim.simulator"))
                .filter(use -> rank(use.getTargetClass()) > rank(use.getOriginClass()))
                .map(use -> use.getDescription())
                .toList();

        assertThat(upward).isEmpty();
    }

    /** A package that is not listed comes after those that are. */
    private static int rank(JavaClass type) {
        String[] parts = type.getPackageName().split("\\.", 0);
        int rank = parts.length > 3 ? SIMULATOR_PACKAGES.indexOf(parts[3]) : -1;
        return rank < 0 ? SIMULATOR_PACKAGES.size() : rank;
    }

    @Test
    void noClassNameOccursTwice() {
        assertThat(CLASSES.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(CLASSES.stream()
                        .filter(type -> !type.getSimpleName().startsWith("Jte"))
                        .map(JavaClass::getPackage)
                        .filter(inPackage -> !inPackage.isAnnotatedWith(NullMarked.class))
                        .map(inPackage -> inPackage.getName())
                        .distinct())
                .isEmpty();
    }
}
