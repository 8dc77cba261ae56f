package graderhost;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import org.junit.runner.Description;
import org.junit.runner.JUnitCore;
import org.junit.runner.Request;
import org.junit.runner.RunWith;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;

final class JUnit4 extends Tests {
    @Override
    void run(List<Class<?>> classes) {
        JUnitCore core = new JUnitCore();
        core.addListener(new Listener());
        for (Class<?> type : classes) {
            if (!hasTests(type)) continue;
            started(id(type.getName(), null), "");
            core.run(Request.aClass(type).filterWith(new Unskipped()));
        }
    }

    private static boolean hasTests(Class<?> type) {
        boolean found = type.isAnnotationPresent(RunWith.class) || junit.framework.TestCase.class.isAssignableFrom(type);
        for (Method method : type.getMethods()) found |= method.isAnnotationPresent(org.junit.Test.class);
        return found && !Modifier.isAbstract(type.getModifiers());
    }

    private static String idOf(Description test) {
        String method = test.getMethodName();
        boolean isOfTheClass = method == null || method.equals("initializationError");
        return id(test.getClassName(), isOfTheClass ? null : method.split("\\[")[0]);
    }

    private final class Unskipped extends Filter {
        @Override
        public boolean shouldRun(Description test) {
            for (Description child : test.getChildren()) if (shouldRun(child)) return true;
            return test.isTest() && !isSkipped(idOf(test));
        }

        @Override
        public String describe() {
            return "those that have not run";
        }
    }

    private final class Listener extends RunListener {
        @Override
        public void testStarted(Description test) {
            started(idOf(test), String.valueOf(test.getMethodName()));
        }

        @Override
        public void testFailure(Failure failure) {
            ended(idOf(failure.getDescription()), "failed", failure.getException());
        }

        @Override
        public void testAssumptionFailure(Failure failure) {
            ended(idOf(failure.getDescription()), "aborted", failure.getException());
        }

        /** Also after a failure, which then stands. */
        @Override
        public void testFinished(Description test) {
            ended(idOf(test), "passed", null);
        }
    }
}
