"""The template as CloudFormation would deploy it: expanded, with every reference resolved."""

import re
from functools import cache

from scripts.expand_template import REGION, TEMPLATE, expand

ACCOUNT = "123456789012"
FUNCTIONS = ("ApiFunction", "PushFunction", "TimerFunction")
PSEUDO_PARAMETERS = {
    "AWS::AccountId": ACCOUNT,
    "AWS::Partition": "aws",
    "AWS::Region": REGION,
    "AWS::StackName": "tableside",
    "AWS::URLSuffix": "amazonaws.com",
}
# A resource is named by its logical id.
ARNS = {
    "AWS::DynamoDB::Table": f"arn:aws:dynamodb:{REGION}:{ACCOUNT}:table/{{}}",
    "AWS::IAM::Role": f"arn:aws:iam::{ACCOUNT}:role/{{}}",
    "AWS::Lambda::Function": f"arn:aws:lambda:{REGION}:{ACCOUNT}:function:{{}}",
    "AWS::Logs::LogGroup": f"arn:aws:logs:{REGION}:{ACCOUNT}:log-group:{{}}:*",
    "AWS::SQS::Queue": f"arn:aws:sqs:{REGION}:{ACCOUNT}:{{}}",
    "AWS::Scheduler::ScheduleGroup": f"arn:aws:scheduler:{REGION}:{ACCOUNT}:schedule-group/{{}}",
}


@cache
def expanded():
    return expand(TEMPLATE.read_text(encoding="utf-8"))


class Deployment:
    def __init__(self, **parameters):
        template = expanded()
        defaults = {name: str(each["Default"]) for name, each in template["Parameters"].items()}
        self._values = PSEUDO_PARAMETERS | defaults | parameters
        self._conditions = {name: self._resolve(c) for name, c in template["Conditions"].items()}
        self.resources = {
            name: resource
            for name, resource in template["Resources"].items()
            if "Condition" not in resource or self._conditions[resource["Condition"]]
        }

    def properties(self, name):
        return self._resolve(self.resources[name].get("Properties", {}))

    def of_type(self, kind):
        return [self.properties(n) for n, each in self.resources.items() if each["Type"] == kind]

    def arn(self, name):
        return ARNS[self.resources[name]["Type"]].format(name)

    def output(self, name):
        return self._resolve(expanded()["Outputs"][name]["Value"])

    def environment(self, function):
        return self.properties(function)["Environment"]["Variables"]

    def layers(self, function):
        """As the template names them. Expanding it adds a digest to each."""
        return [re.sub(r"(?<=Layer)\w+", "", each) for each in self.properties(function)["Layers"]]

    def role(self, function):
        return self.properties(function)["Role"].rpartition("/")[2]

    def grants(self, role):
        """Every (action, resource pattern) that a role allows."""
        role = self.properties(role)
        policies = role["Policies"] + [*map(self.properties, role.get("ManagedPolicyArns", []))]
        return {
            (action, resource)
            for policy in policies
            for statement in policy["PolicyDocument"]["Statement"]
            if statement["Effect"] == "Allow"
            for action in _listed(statement["Action"])
            for resource in _listed(statement["Resource"])
        }

    def _resolve(self, value):
        match value:
            case {"Ref": name} if name in self._values:
                return self._values[name]
            case {"Ref": name} if self.resources[name]["Type"] == "AWS::SQS::Queue":
                return f"https://sqs.{REGION}.amazonaws.com/{ACCOUNT}/{name}"
            case {"Ref": name}:
                return name
            case {"Fn::GetAtt": [name, attribute]}:
                return {"Arn": lambda: self.arn(name), "QueueName": lambda: name}[attribute]()
            case {"Fn::Sub": [text, names]}:
                return re.sub(r"\$\{(.+?)\}", lambda m: self._variable(m[1], names), text)
            case {"Fn::Sub": text}:
                return self._resolve({"Fn::Sub": [text, {}]})
            case {"Fn::If": [condition, if_true, if_false]}:
                return self._resolve(if_true if self._conditions[condition] else if_false)
            case {"Fn::Equals": [left, right]}:
                return self._resolve(left) == self._resolve(right)
            case {"Fn::Not": [condition]}:
                return not self._resolve(condition)
            case {"Fn::Or": conditions}:
                return any(self._resolve(conditions))
            case dict():
                assert not any(key.startswith("Fn::") for key in value), value
                return {key: self._resolve(each) for key, each in value.items()}
            case list():
                return [self._resolve(each) for each in value]
        return value

    def _variable(self, name, names):
        reference = {"Fn::GetAtt": name.split(".")} if "." in name else {"Ref": name}
        return self._resolve(names.get(name, reference))


def _listed(value):
    return value if isinstance(value, list) else [value]
