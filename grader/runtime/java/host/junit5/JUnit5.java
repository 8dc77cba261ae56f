package graderhost;

import java.util.List;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

final class JUnit5 extends Tests implements TestExecutionListener, PostDiscoveryFilter {
    private TestPlan plan;

    @Override
    void run(List<Class<?>> classes) {
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request().filters(this);
        for (Class<?> type : classes) request.selectors(DiscoverySelectors.selectClass(type));
        LauncherConfig config = LauncherConfig.builder()
                .enableTestEngineAutoRegistration(false)
                .enableTestExecutionListenerAutoRegistration(false)
                .addTestEngines(new JupiterTestEngine())
                .build();
        LauncherFactory.create(config).execute(request.build(), this);
    }

    @Override
    public FilterResult apply(TestDescriptor test) {
        String id = idOf(test.getSource().orElse(null));
        return FilterResult.includedIf(id == null || !isSkipped(id));
    }

    @Override
    public void testPlanExecutionStarted(TestPlan plan) {
        this.plan = plan;
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        if (idOf(test) != null) started(idOf(test), test.getDisplayName());
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        String status = switch (result.getStatus()) {
            case SUCCESSFUL -> "passed";
            case ABORTED -> "aborted";
            case FAILED -> "failed";
        };
        if (idOf(test) != null) ended(idOf(test), status, result.getThrowable().orElse(null));
    }

    /** A dynamic test belongs to the method that makes it. */
    private String idOf(TestIdentifier test) {
        String id = idOf(test.getSource().orElse(null));
        TestIdentifier parent = plan.getParent(test).orElse(null);
        return id != null || parent == null ? id : idOf(parent);
    }

    private static String idOf(TestSource source) {
        if (source instanceof MethodSource method) return id(method.getClassName(), method.getMethodName());
        return source instanceof ClassSource type ? id(type.getClassName(), null) : null;
    }
}
