AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: tableside, the dealer for a game night.

Parameters:
  CreateKey:
    Description: A password needed to create a game. Leave it empty to let anyone create one.
    Type: String
    NoEcho: true
    Default: ""
    # It travels in a header, and the SAM CLI gives quotes and backslashes a meaning.
    AllowedPattern: '([!#-&(-Z\[\]^-~]{8,128})?'
    ConstraintDescription: must be empty, or 8 to 128 ASCII characters without spaces, quotes or backslashes
  KeepLegacyProtocols:
    Description: Serve the classic Hold'em and Rummy protocols despite a CreateKey, which they cannot send.
    Type: String
    AllowedValues: ["true", "false"]
    Default: "false"
  AlarmEmail:
    Description: Where to send alarms. Leave it empty to see them only in the CloudWatch console.
    Type: String
    Default: ""
    AllowedPattern: "([^@ ]+@[^@ ]+)?"
    ConstraintDescription: must be empty, or one email address
  RetentionDays:
    Description: How long a game is kept after its last change.
    Type: Number
    MinValue: 1
    MaxValue: 365
    Default: 90
  LogRetentionDays:
    Description: How long logs are kept.
    Type: Number
    AllowedValues: [1, 3, 7, 14, 30, 90, 365]
    Default: 30
  RequestsPerSecond:
    Description: The steady rate that each API accepts from all callers together.
    Type: Number
    MinValue: 10
    # Enough for 200 phones and their screens even if all of them poll.
    Default: 300
  RequestsAtOnce:
    Description: The burst that each API accepts. Allow six for each player.
    Type: Number
    MinValue: 100
    Default: 1200
  ExistingTable:
    Description: The name of a kept or restored table to use. Leave it empty for a new one.
    Type: String
    Default: ""

Conditions:
  ServesLegacyProtocols: !Or
    - !Equals [!Ref CreateKey, ""]
    - !Equals [!Ref KeepLegacyProtocols, "true"]
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]
  MakesTable: !Equals [!Ref ExistingTable, ""]

Globals:
  Function:
    Runtime: python3.13
    Architectures: [x86_64]
    # Far more than is used: Lambda gives CPU in proportion to memory.
    MemorySize: 1024
    # Under the 29 s after which API Gateway stops waiting.
    Timeout: 28
    # Any function may find a bot's move due when it reads a game, and so needs both.
    Layers: [!Ref EvaluatorLayer, !Ref MasterLayer]
    Environment:
      Variables:
        TABLE_NAME: !If [MakesTable, !Ref Table, !Ref ExistingTable]
        RETENTION_DAYS: !Ref RetentionDays
        # Declared so that `sam local --env-vars` can set it.
        DYNAMODB_ENDPOINT: ""
        WAKE_QUEUE_URL: !Ref WakeQueue
        WAKE_QUEUE_ARN: !GetAtt WakeQueue.Arn
        DEAD_LETTER_QUEUE_ARN: !GetAtt DeadLetterQueue.Arn
        SCHEDULE_GROUP: !Ref ScheduleGroup
        SCHEDULER_ROLE_ARN: !GetAtt SchedulerRole.Arn
        WEBSOCKET_URL: !Sub wss://${WebSocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/live

Resources:
  # The code. `sam build` runs the target build-<resource name> of make/aws.mk. ContextPath and
  # WorkingDirectory let it reach the whole checkout without first copying it.

  EvaluatorLayer:
    Type: AWS::Serverless::LayerVersion
    Metadata: {BuildMethod: makefile, BuildArchitecture: x86_64, ContextPath: ., WorkingDirectory: .}
    Properties:
      LayerName: !Sub ${AWS::StackName}-evaluator
      Description: Ranks poker hands from a precomputed table.
      ContentUri: layers/evaluator
      CompatibleRuntimes: [python3.13]
      RetentionPolicy: Delete

  MasterLayer:
    Type: AWS::Serverless::LayerVersion
    Metadata: {BuildMethod: makefile, BuildArchitecture: x86_64, ContextPath: ., WorkingDirectory: .}
    Properties:
      LayerName: !Sub ${AWS::StackName}-master
      Description: The trained Hold'em bot's policy.
      ContentUri: layers/master
      CompatibleRuntimes: [python3.13]
      RetentionPolicy: Delete

  ApiFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: ., WorkingDirectory: .}
    Properties:
      Description: Serves the pages and every HTTP protocol.
      CodeUri: functions
      Handler: tableside_functions.api.handler.handler
      Role: !GetAtt ApiRole.Arn
      LoggingConfig: {LogFormat: JSON, LogGroup: !Ref ApiLogs}
      Environment:
        Variables:
          CREATE_KEY: !Ref CreateKey
          LEGACY_PROTOCOLS: !If [ServesLegacyProtocols, "on", "off"]
      Events:
        EveryRoute:
          Type: HttpApi
          Properties: {ApiId: !Ref HttpApi, PayloadFormatVersion: "2.0"}

  PushFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: ., WorkingDirectory: .}
    Properties:
      Description: Subscribes WebSocket connections to games.
      CodeUri: functions
      Handler: tableside_functions.push.handler.handler
      Role: !GetAtt PushRole.Arn
      LoggingConfig: {LogFormat: JSON, LogGroup: !Ref PushLogs}

  TimerFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: ., WorkingDirectory: .}
    Properties:
      Description: Applies the deadlines that have passed, and sends notifications.
      CodeUri: functions
      Handler: tableside_functions.timer.handler.handler
      Role: !GetAtt TimerRole.Arn
      LoggingConfig: {LogFormat: JSON, LogGroup: !Ref TimerLogs}
      # One wake-up arms the next, and Lambda would cut the chain after about 16. The referee
      # bounds it instead, by pausing a game in which nobody acts.
      RecursiveLoop: Allow
      Events:
        WakeUps:
          Type: SQS
          Properties:
            Queue: !GetAtt WakeQueue.Arn
            # A batch runs in turn, and a bot that is thinking holds up the rest of it.
            BatchSize: 4
            MaximumBatchingWindowInSeconds: 0
            FunctionResponseTypes: [ReportBatchItemFailures]

  # The ways in. The API function answers CORS itself, as it must on a laptop.

  HttpApi:
    Type: AWS::Serverless::HttpApi
    Properties:
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref RequestsPerSecond
        ThrottlingBurstLimit: !Ref RequestsAtOnce

  WebSocketApi:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      Name: !Sub ${AWS::StackName}-push
      ProtocolType: WEBSOCKET
      RouteSelectionExpression: $request.body.action

  WebSocketIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref WebSocketApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${PushFunction.Arn}/invocations

  # No $connect or $disconnect: a socket is known only from its first message, which has the token.
  MessageRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref WebSocketApi
      RouteKey: $default
      Target: !Sub integrations/${WebSocketIntegration}

  WebSocketStage:
    Type: AWS::ApiGatewayV2::Stage
    DependsOn: MessageRoute
    Properties:
      ApiId: !Ref WebSocketApi
      StageName: live
      AutoDeploy: true
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref RequestsPerSecond
        ThrottlingBurstLimit: !Ref RequestsAtOnce

  WebSocketPermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref PushFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${WebSocketApi}/*

  # Games

  Table:
    Type: AWS::DynamoDB::Table
    Condition: MakesTable
    # A first deployment that fails leaves no empty table behind.
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}
      KeySchema:
        - {AttributeName: pk, KeyType: HASH}
        - {AttributeName: sk, KeyType: RANGE}
      TimeToLiveSpecification: {Enabled: true, AttributeName: expires_at}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}

  # Time. Schedules target the queue, so the timer function has one kind of event.

  WakeQueue:
    Type: AWS::SQS::Queue
    Properties:
      SqsManagedSseEnabled: true
      # Just over the function's timeout, not the usual six times: this is the wait before a retry,
      # and a deadline found two minutes late pauses its game.
      VisibilityTimeout: 30
      RedrivePolicy: {deadLetterTargetArn: !GetAtt DeadLetterQueue.Arn, maxReceiveCount: 5}

  DeadLetterQueue:
    Type: AWS::SQS::Queue
    Properties:
      SqsManagedSseEnabled: true
      MessageRetentionPeriod: 1209600

  ScheduleGroup:
    Type: AWS::Scheduler::ScheduleGroup

  SchedulerRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: sts:AssumeRole
            Principal: {Service: scheduler.amazonaws.com}
            Condition:
              StringEquals:
                aws:SourceAccount: !Ref AWS::AccountId
                aws:SourceArn: !GetAtt ScheduleGroup.Arn
      Policies:
        - PolicyName: queue-wake-ups
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: sqs:SendMessage
                Resource: [!GetAtt WakeQueue.Arn, !GetAtt DeadLetterQueue.Arn]

  # Permissions. The roles are written out because those that SAM makes may write to any log
  # group and read any queue.

  CommitPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: What the commit loop does, whichever function runs it.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:GetItem, dynamodb:PutItem]
            Resource: !If
              - MakesTable
              - !GetAtt Table.Arn
              - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${ExistingTable}
          - Effect: Allow
            Action: sqs:SendMessage
            Resource: !GetAtt WakeQueue.Arn
          - Effect: Allow
            Action: scheduler:CreateSchedule
            Resource: !Sub arn:${AWS::Partition}:scheduler:${AWS::Region}:${AWS::AccountId}:schedule/${ScheduleGroup}/*
          - Effect: Allow
            Action: iam:PassRole
            Resource: !GetAtt SchedulerRole.Arn
            Condition:
              StringEquals: {iam:PassedToService: scheduler.amazonaws.com}
          - Effect: Allow
            Action: execute-api:ManageConnections
            Resource: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${WebSocketApi}/live/*

  ApiRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns: [!Ref CommitPolicy]
      Policies:
        - PolicyName: log-and-read-records
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt ApiLogs.Arn
              - Effect: Allow
                Action: dynamodb:Query
                Resource: !If
                  - MakesTable
                  - !GetAtt Table.Arn
                  - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${ExistingTable}

  PushRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns: [!Ref CommitPolicy]
      Policies:
        - PolicyName: log
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt PushLogs.Arn

  TimerRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns: [!Ref CommitPolicy]
      Policies:
        - PolicyName: log-and-take-wake-ups
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt TimerLogs.Arn
              - Effect: Allow
                Action: [sqs:ReceiveMessage, sqs:DeleteMessage, sqs:GetQueueAttributes]
                Resource: !GetAtt WakeQueue.Arn
              # To count a game's hands, when it carries the result to a club.
              - Effect: Allow
                Action: dynamodb:Query
                Resource: !If
                  - MakesTable
                  - !GetAtt Table.Arn
                  - !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${ExistingTable}

  # Logs and alarms

  ApiLogs:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogRetentionDays}

  PushLogs:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogRetentionDays}

  TimerLogs:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogRetentionDays}

  AlarmTopic:
    Type: AWS::SNS::Topic

  AlarmSubscription:
    Type: AWS::SNS::Subscription
    Condition: HasAlarmEmail
    Properties: {TopicArn: !Ref AlarmTopic, Protocol: email, Endpoint: !Ref AlarmEmail}

  # The gateway's count, since it includes crashes, timeouts and the errors that the function answers.
  ApiErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A request was answered with a server error.
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions: [{Name: ApiId, Value: !Ref HttpApi}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  PushErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The push function crashed or timed out.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{Name: FunctionName, Value: !Ref PushFunction}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  TimerErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The timer function crashed or timed out.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{Name: FunctionName, Value: !Ref TimerFunction}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  # These two functions survive a fault in our code, so Lambda counts no error for it.
  PushFaults:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref PushLogs
      FilterPattern: '{ $.level = "ERROR" }'
      MetricTransformations:
        - {MetricNamespace: tableside, MetricName: !Sub "${AWS::StackName}-Faults", MetricValue: "1"}

  TimerFaults:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref TimerLogs
      FilterPattern: '{ $.level = "ERROR" }'
      MetricTransformations:
        - {MetricNamespace: tableside, MetricName: !Sub "${AWS::StackName}-Faults", MetricValue: "1"}

  FaultsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The push or timer function logged an error.
      Namespace: tableside
      MetricName: !Sub ${AWS::StackName}-Faults
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  DeadLettersAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A wake-up could not be delivered, or failed every attempt.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions: [{Name: QueueName, Value: !GetAtt DeadLetterQueue.QueueName}]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

Outputs:
  Address:
    Description: Open this to create a game.
    Value: !Sub https://${HttpApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/
  HttpApiId:
    Description: The API to map a custom domain to.
    Value: !Ref HttpApi
  TableName:
    Description: The table of games, which is kept when the stack is deleted.
    Value: !If [MakesTable, !Ref Table, !Ref ExistingTable]
